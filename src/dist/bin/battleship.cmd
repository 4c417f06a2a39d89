@echo off
rem Starts Battleship on the Java runtime that lies beside this script's folder.
setlocal
set "runtime=%~dp0..\runtime"

rem The runtime starts with the quick compiler alone, which would slow a long bench.
set compiler=
if "%~1"=="bench" set compiler=-XX:TieredStopAtLevel=4

"%runtime%\bin\java.exe" %compiler% "-Dbattleship.command=%~0" -m battleship %*
exit /b %errorlevel%

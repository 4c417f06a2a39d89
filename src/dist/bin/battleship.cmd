@echo off
rem Starts Battleship on the Java runtime that lies beside this script's folder.
setlocal
set "runtime=%~dp0..\runtime"

rem The runtime starts with the quick compiler alone, which would slow a long bench.
set compiler=
if "%~1"=="bench" set compiler=-XX:TieredStopAtLevel=4

rem These are meant for the system's Java. Another collector or an agent would stop this one.
set JAVA_TOOL_OPTIONS=
set JDK_JAVA_OPTIONS=
set _JAVA_OPTIONS=

"%runtime%\bin\java.exe" %compiler% "-Dbattleship.command=%~0" -m battleship %*
exit /b %errorlevel%

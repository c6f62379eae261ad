@echo off
rem Runs sluport. SLUPORT_JAVA_OPTS adds JVM options, such as -Xmx8g.
setlocal

set "SLUPORT_JAVA=java"
if defined JAVA_HOME set "SLUPORT_JAVA=%JAVA_HOME%\bin\java"

"%SLUPORT_JAVA%" -Xlog:disable "@%~dp0..\jvm.options" %SLUPORT_JAVA_OPTS% -jar "%~dp0..\sluport.jar" %*
exit /b %ERRORLEVEL%

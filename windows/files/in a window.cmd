@echo off
rem The space in this file's name makes Windows Terminal keep the quotes round its path.
title Dreidel Tournament
call "%~dp0..\dreidel.cmd"
if %errorlevel% equ 0 exit /b 0
echo.
echo Dreidel Tournament has stopped. Any reason that it gave is above.
echo Open it again to carry on. If it will not start, install or unzip it again.
pause
exit /b 0

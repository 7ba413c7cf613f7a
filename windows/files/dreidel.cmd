@echo off
setlocal
rem Only the zip has a Tournaments folder. An installed copy uses the user's data folder.
if not defined DREIDEL_DB if exist "%~dp0Tournaments" set "DREIDEL_DB=%~dp0Tournaments\tournaments.db"
"%~dp0python\python.exe" -m tournament %*
exit /b %errorlevel%

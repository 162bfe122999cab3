@echo off
rem Windows: double-click this file. Untried there.
set PYTHONUTF8=1
set LAUNCHER=python
where py >nul 2>nul && set LAUNCHER=py -3
%LAUNCHER% -c "import sys; sys.exit(sys.version_info < (3, 11))" || goto missing
%LAUNCHER% "%~dp0scripts\start.py" %* || pause
exit /b
:missing
echo Python 3.11+ : https://www.python.org/downloads/
pause

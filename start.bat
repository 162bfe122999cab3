@echo off
rem Windows: double-click this file. It does what scripts\python.sh does elsewhere.
setlocal
chcp 65001 >nul
set PYTHONUTF8=1
if not exist "%~dp0uv.lock" goto zipped
if not defined TABLEE_PROGRAMS set "TABLEE_PROGRAMS=%LOCALAPPDATA%\tablee-programs"
set "UV_PYTHON_INSTALL_DIR=%TABLEE_PROGRAMS%\python"
set UV_SYSTEM_CERTS=1
rem The last line is Windows's.
for /f "usebackq tokens=2" %%a in ("%~dp0scripts\uv.txt") do set "HASH=%%a"
for /f "usebackq tokens=3" %%a in ("%~dp0scripts\uv.txt") do set "URL=%%a"
set "TABLEE_UV=%TABLEE_PROGRAMS%\uv-%HASH:~0,12%.exe"
if exist "%TABLEE_UV%" goto python

echo Téléchargement de l’outil d’installation (uv)...
echo Downloading the installer (uv)...
set "DRAFT=%TABLEE_PROGRAMS%\draft-%RANDOM%"
mkdir "%DRAFT%"
if errorlevel 1 goto disk
call :proxy
curl.exe -fL# --ssl-no-revoke %PROXY% -o "%DRAFT%\uv.zip" "%URL%"
if %errorlevel%==9009 goto old
if %errorlevel%==23 goto disk
if %errorlevel%==22 goto filtered
if %errorlevel%==56 goto filtered
if %errorlevel%==60 goto certificate
if not %errorlevel%==0 goto network
certutil -hashfile "%DRAFT%\uv.zip" SHA256 | findstr /i "%HASH%" >nul
if errorlevel 1 goto damaged
pushd "%DRAFT%"
"%SystemRoot%\System32\tar.exe" -xf uv.zip
for /d %%d in (*.data) do move /y "%%d\scripts\uv.exe" "%TABLEE_UV%" >nul
popd
rmdir /s /q "%DRAFT%"
if not exist "%TABLEE_UV%" goto disk

:python
"%TABLEE_UV%" --version >nul
if not %errorlevel%==0 goto blocked
call :find
if defined PYTHON goto run
echo Téléchargement de Python...
echo Downloading Python...
"%TABLEE_UV%" --no-config python install --no-bin --no-registry cpython-3.13-windows-x86_64-none
call :find
if not defined PYTHON goto nopython

:run
"%PYTHON%" -B "%~dp0scripts\start.py" %*
if errorlevel 1 goto failed
exit /b 0

:find
set PYTHON=
set "FOUND=%TABLEE_PROGRAMS%\found-%RANDOM%.txt"
rem Windows on ARM lacks several wheels, and runs x86-64 programs. The last one found is used.
for %%v in (3.11 3.12 3.14 3.13) do "%TABLEE_UV%" --no-config python find --system --no-project cpython-%%v-windows-x86_64-none >>"%FOUND%" 2>nul
for /f "usebackq delims=" %%p in ("%FOUND%") do set "PYTHON=%%p"
del "%FOUND%"
exit /b

:proxy
rem uv obeys the system's proxy, but curl must be told. It is HOST:PORT, or a list with https=HOST:PORT.
set PROXY=
if defined HTTPS_PROXY exit /b
set ENABLED=
set SERVER=
reg query "HKCU\Software\Microsoft\Windows\CurrentVersion\Internet Settings" >"%DRAFT%\proxy.txt" 2>nul
for /f "usebackq tokens=1,3" %%a in ("%DRAFT%\proxy.txt") do if "%%a"=="ProxyEnable" set "ENABLED=%%b"
for /f "usebackq tokens=1,3" %%a in ("%DRAFT%\proxy.txt") do if "%%a"=="ProxyServer" set "SERVER=%%b"
if not "%ENABLED%"=="0x1" exit /b
if not defined SERVER exit /b
set "SERVER=%SERVER:*https=https%"
for /f "tokens=1,2 delims==;" %%a in ("%SERVER%") do if "%%b"=="" set "PROXY=--proxy %%a"
for /f "tokens=1,2 delims==;" %%a in ("%SERVER%") do if "%%a"=="https" set "PROXY=--proxy %%b"
exit /b

:zipped
echo Décompressez d’abord le dossier : clic droit sur le fichier zip, puis « Extraire tout ».
echo Unzip the folder first: right-click the zip file, then "Extract All".
goto failed
:old
echo Tablée demande Windows 10 (2018) ou plus récent.
echo Tablée needs Windows 10 (2018) or later.
goto failed
:disk
echo Impossible d’écrire dans "%TABLEE_PROGRAMS%". Le disque est-il plein ?
echo Can't write in "%TABLEE_PROGRAMS%". Is the disk full?
goto failed
:certificate
echo Le certificat du site est refusé : vérifiez la date de l’ordinateur, ou changez de réseau.
echo The site's certificate is refused: check the computer's date, or try another network.
goto failed
:network
echo Le téléchargement a échoué. Il faut Internet, cette fois seulement.
echo The download failed. It needs the internet, this once.
goto failed
:filtered
echo Ce réseau bloque le téléchargement. Essayez-en un autre, ou faites autoriser PyPI et releases.astral.sh.
echo This network blocks the download. Try another one, or have PyPI and releases.astral.sh allowed.
goto failed
:damaged
echo Le fichier reçu n’est pas le bon. Ce réseau filtre peut-être les téléchargements.
echo The file received is not the right one. This network may filter downloads.
goto failed
:blocked
echo Cet ordinateur interdit les programmes de "%TABLEE_PROGRAMS%". Voyez le service informatique.
echo This computer forbids programs in "%TABLEE_PROGRAMS%". Ask whoever manages it.
goto failed
:nopython
echo Python n’a pas pu être installé, pour la raison ci-dessus. Il vient de releases.astral.sh, sinon de github.com.
echo Python could not be installed, for the reason above. It comes from releases.astral.sh, or else github.com.
:failed
if not defined CI pause
exit /b 1

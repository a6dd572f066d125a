@echo off
where node >nul 2>nul
if errorlevel 1 (
  echo Laberinto Partitura needs Node.js 20 or later / necesita Node.js 20 o posterior: https://nodejs.org 1>&2
  pause
  exit /b 1
)
node "%~dp0laberinto-files\main.js" %*
exit /b %errorlevel%

# Gathers the site's files, and marks the page and offline.js with their version. The script goes into the page, to
# save a request.

set(pages ${source}/src/platform/web/site)
file(READ clew.js script)
file(SIZE clew.wasm size)
file(SHA256 clew.wasm programHash)
# Most chat programs show a preview only if its address is whole.
string(REGEX REPLACE "([^/])$" "\\1/" address "$ENV{CLEW_ADDRESS}")

set(copied ${source}/assets/clew.svg ${pages}/clew.webmanifest ${pages}/icon.png ${pages}/preview.jpg)
set(hashes ${programHash}${address})
foreach(file clew.js ${pages}/index.html ${copied})
    file(SHA1 ${file} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA1 version ${hashes})

file(COPY clew.wasm ${copied} DESTINATION site)
foreach(file index.html offline.js)
    configure_file(${pages}/${file} site/${file} @ONLY)
endforeach()

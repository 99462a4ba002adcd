# Gathers the site's files, and gives offline.js their hash. The script goes into the page, to save a request.

set(pages ${source}/src/platform/web/site)
file(READ clew.js script)
configure_file(${pages}/index.html index.html @ONLY)
set(hashes "")
foreach(file index.html clew.wasm ${source}/assets/clew.svg ${pages}/clew.webmanifest)
    file(COPY ${file} DESTINATION site)
    file(SHA1 ${file} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA1 version ${hashes})
configure_file(${pages}/offline.js site/offline.js @ONLY)

# Gathers the site's files, and gives offline.js their hash.

set(pages ${source}/src/platform/web/site)
set(hashes "")
foreach(file clew.js clew.wasm ${source}/assets/clew.svg ${pages}/index.html ${pages}/clew.webmanifest)
    file(COPY ${file} DESTINATION site)
    file(SHA1 ${file} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA1 version ${hashes})
configure_file(${pages}/offline.js site/offline.js @ONLY)

# CPack runs this on the staged files. Debian's layout is for the package alone: a plain install keeps the
# program in bin, which is on everyone's PATH.
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
file(RENAME "${usr}/bin" "${usr}/games")
file(RENAME "${usr}/share/doc/clew/CHANGELOG.md" "${usr}/share/doc/clew/changelog")
execute_process(COMMAND gzip -9n share/man/man6/clew.6 share/doc/clew/changelog
    WORKING_DIRECTORY "${usr}" COMMAND_ERROR_IS_FATAL ANY)

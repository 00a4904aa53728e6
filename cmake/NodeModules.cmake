# Installs the packages of package-lock.json in the current folder, unless STAMP says that they are.

file(SHA256 package-lock.json wanted)
if(EXISTS "${STAMP}")
    file(READ "${STAMP}" installed)
endif()

if(NOT installed STREQUAL wanted)
    message(NOTICE "Installing with npm, into node_modules: the packages of package.json")
    execute_process(COMMAND "${NPM}" ci --include=dev --ignore-scripts COMMAND_ERROR_IS_FATAL ANY)
    file(WRITE "${STAMP}" "${wanted}")
endif()

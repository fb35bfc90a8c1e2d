# The program finds its data in share/raytoy, both in the build folder and when installed.
set(data_folder "${PROJECT_BINARY_DIR}/share/raytoy")
file(MAKE_DIRECTORY "${data_folder}/fonts")
foreach(folder shaders samples src/convert/page)
    get_filename_component(name ${folder} NAME)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${data_folder}/${name}" SYMBOLIC RESULT linked)
    if(NOT linked EQUAL 0)
        # On Windows, most users may not create symbolic links.
        file(COPY "${PROJECT_SOURCE_DIR}/${folder}" DESTINATION "${data_folder}")
    endif()
endforeach()

set(RAYTOY_FONT_DIR "" CACHE PATH "A folder with the static Inter and JetBrains Mono fonts")
file(GLOB font_folders LIST_DIRECTORIES true /usr/share/fonts/* /usr/share/fonts/*/*)
list(FILTER font_folders INCLUDE REGEX "[Ii]nter|[Jj]et[Bb]rains|TTF$|OTF$")
list(APPEND font_folders "$ENV{HOME}/Library/Fonts" "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts" "$ENV{WINDIR}/Fonts")
foreach(font Inter-Regular.otf Inter-SemiBold.otf JetBrainsMono-Regular.ttf)
    get_filename_component(stem ${font} NAME_WE)
    find_file(RAYTOY_FONT_${stem} NAMES ${font} ${stem}.ttf ${stem}.otf PATHS "${RAYTOY_FONT_DIR}" ${font_folders}
        NO_CMAKE_FIND_ROOT_PATH)
    if(NOT RAYTOY_FONT_${stem})
        message(FATAL_ERROR "Cannot find the font ${stem}. Install it, or set RAYTOY_FONT_DIR; see docs/install.md.")
    endif()
    configure_file("${RAYTOY_FONT_${stem}}" "${data_folder}/fonts/${font}" COPYONLY)
endforeach()

# The fonts' licence requires that it is distributed with them.
foreach(package fonts-inter fonts-jetbrains-mono)
    foreach(licence /usr/share/doc/${package}/copyright "${RAYTOY_FONT_DIR}/${package}-licence.txt")
        if(EXISTS "${licence}")
            configure_file("${licence}" "${data_folder}/fonts/${package}-licence.txt" COPYONLY)
        endif()
    endforeach()
endforeach()

# The program finds its tutorial, samples and fonts in share/raytoy, in the build folder as when installed.
set(data_folder "${PROJECT_BINARY_DIR}/share/raytoy")
file(MAKE_DIRECTORY "${data_folder}/fonts")
foreach(folder shaders samples)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${data_folder}/${folder}" SYMBOLIC)
endforeach()

set(font_folders /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/jetbrains-mono)
foreach(font Inter-Regular.otf Inter-SemiBold.otf JetBrainsMono-Regular.ttf)
    find_file(RAYTOY_FONT_${font} ${font} PATHS ${font_folders} REQUIRED)
    configure_file("${RAYTOY_FONT_${font}}" "${data_folder}/fonts/${font}" COPYONLY)
endforeach()

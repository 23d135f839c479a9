set(source ${SOURCES})
find_sources(fonts dejavu-sans/usr/share/fonts/truetype/dejavu/DejaVuSans*.ttf
                   dejavu-mono/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf)
add_custom_target(fonts)
install(FILES ${fonts} DESTINATION share/fonts)
licence(dejavu dejavu-sans/usr/share/doc/fonts-dejavu-core/copyright)

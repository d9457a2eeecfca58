# Writes OUTPUT, a C file that holds FILES (relative to ROOT) as the EmbeddedFile array SYMBOL.
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS FILES)
    file(READ "${ROOT}/${file}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}0};\n")
    string(APPEND entries "    {\"${file}\", (const char *)file${index}},\n")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"mudmarch/base/embedded.h\"\n${arrays}"
     "const EmbeddedFile ${SYMBOL}[] = {\n${entries}    {0, 0},\n};\n")

# Names and contents go in as numbers, so that no text in a file can become code.
function(as_bytes result hex)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  set(${result} "text({${bytes}})" PARENT_SCOPE)
endfunction()

# embed(TARGET FUNCTION FOLDER NAME...) defines a function that returns those files.
function(embed target function folder)
  set(entries "")
  foreach(name IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${name}")
    file(READ "${folder}/${name}" content HEX)
    string(HEX "${name}" name)
    as_bytes(name "${name}")
    as_bytes(content "${content}")
    string(APPEND entries "{${name}, ${content}},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${function}.cpp @ONLY CONTENT [[
#include "problem/files.hpp"
namespace keypad {
std::vector<EmbeddedFile> @function@() {
const auto text = [](std::initializer_list<unsigned char> bytes) {
    return std::string(bytes.begin(), bytes.end());
};
return {
@entries@}; }
}  // namespace keypad
]])
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
endfunction()

#pragma once

#include <rapidcheck.h>

#include <string>
#include <vector>

namespace viva::test {

/// Text made of the given pieces, which meets awkward neighbours far more often than random bytes would.
inline rc::Gen<std::string> text_of(const std::vector<std::string>& pieces) {
  return rc::gen::map(rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)), [](const auto& chosen) {
    std::string text;
    for (const auto& piece : chosen) text += piece;
    return text;
  });
}

/// What a program might print, markers and broken bytes included.
inline rc::Gen<std::string> awkward_output() {
  return rc::gen::scale(0.2, text_of({"a",      "Bc",
                                      "1",      "-2.5",
                                      " ",      "  ",
                                      "\t",     "\n",
                                      "\r",     "\n\n",
                                      "<",      "<<",
                                      ">>",     "{",
                                      "{{",     "}}",
                                      "\\",     "...",
                                      ".",      "#",
                                      ": ",     "é",
                                      "\u00A0", "\x1B[31m",
                                      "\xFF",   std::string(1, '\0')}));
}

}  // namespace viva::test

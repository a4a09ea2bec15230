// The player's side of Viva's protocol. It needs no JSON library, which students' machines may lack.
#pragma once

#include <cstdlib>
#include <iostream>
#include <string>

struct Heard {
  std::string reply;
  bool ended = false;
};

/// Characters outside ASCII become a letter, since all that matters of them is that they stay the same.
inline Heard listen() {
  std::string line;
  if (!std::getline(std::cin, line)) std::exit(1);
  const std::string key = R"("reply":")";
  Heard heard;
  std::size_t at = line.find(key) + key.size();
  for (; line.at(at) != '"'; ++at) {
    if (line[at] != '\\') {
      heard.reply += line[at];
    } else if (line.at(++at) == 'u') {
      const int code = std::stoi(line.substr(at + 1, 4), nullptr, 16);
      heard.reply += code >= 0xC0 && code < 0x2000 ? 'x' : ' ';
      at += 4;
    } else {
      heard.reply += line[at] == 'n' ? '\n' : ' ';
    }
  }
  heard.ended = line.find(R"("ended":true)", at) != std::string::npos;
  return heard;
}

inline Heard type(int number) {
  std::cout << R"({"type": ")" << number << "\"}" << std::endl;
  return listen();
}

inline Heard start(int seed) {
  std::cout << R"({"start": )" << seed << "}" << std::endl;
  return listen();
}

/// The message must need no escapes.
[[noreturn]] inline void give(const std::string& verdict, const std::string& message = "") {
  std::cout << R"({"verdict": ")" << verdict << R"(", "message": ")" << message << "\"}" << std::endl;
  std::exit(0);
}

#pragma once

#include <string>
#include <utility>
#include <vector>

namespace viva {

struct XmlElement {
  std::string name;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::string text;
  std::vector<XmlElement> children;
};

/// A UTF-8 document. What XML cannot hold even as a reference, such as control bytes, is spelled out.
std::string to_text(const XmlElement& root);

}  // namespace viva

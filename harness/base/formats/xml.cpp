// The only file that knows pugixml.
#include "base/formats/xml.hpp"

#include <pugixml.hpp>
#include <sstream>

#include "base/text/control_codes.hpp"

namespace viva {
namespace {

void append_element(pugi::xml_node parent, const XmlElement& element) {
  pugi::xml_node node = parent.append_child(element.name.c_str());
  for (const auto& [name, value] : element.attributes) node.append_attribute(name.c_str()) = visible(value).c_str();
  if (!element.text.empty()) node.text() = visible(element.text).c_str();
  for (const XmlElement& child : element.children) append_element(node, child);
}

}  // namespace

std::string to_text(const XmlElement& root) {
  pugi::xml_document document;
  append_element(document, root);
  std::ostringstream text;
  text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration);
  return std::move(text).str();
}

}  // namespace viva

#pragma once

#include "documents/xlsx/reader.hpp"

namespace gamelog::testing {

/// The parts of a workbook with one sheet.
inline xlsx::Parts workbook_of(const std::string& sheet, const std::string& strings = {},
                               const std::string& styles = {}, const std::string& properties = {}) {
  const std::map<std::string, std::string> parts{
      {"_rels/.rels",
       R"(<Relationships><Relationship Id="a" Type="x/officeDocument" Target="/xl/book.xml"/></Relationships>)"},
      {"xl/_rels/book.xml.rels",
       R"(<Relationships><Relationship Id="one" Type="x/worksheet" Target="../xl/1.xml"/>
         <Relationship Id="b" Type="x/sharedStrings" Target="strings.xml"/><Relationship Id="c" Type="x/styles" Target="styles.xml"/></Relationships>)"},
      {"xl/book.xml",
       "<workbook>" + properties + R"(<sheets><sheet name="One" r:id="one"/></sheets></workbook>)"},
      {"xl/1.xml", "<worksheet>" + sheet + "</worksheet>"},
      {"xl/strings.xml", "<sst>" + strings + "</sst>"},
      {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
  return [parts](const std::string& path) { return parts.contains(path) ? parts.at(path) : ""; };
}

}  // namespace gamelog::testing

#include "core/teach/homework/html.h"

#include "core/base/catalogue.h"

#include <fmt/format.h>

#include "core/picture/svg.h"

namespace pathscope {
namespace {

// CSS, which is not translated.
constexpr std::string_view kStyle = R"(
@page { margin: 14mm; }
body { font: 10.5pt/1.35 Inter, system-ui, sans-serif; color: #1f2733; max-width: 185mm; margin: auto; }
section { break-after: page; padding-top: 3mm; }
section:last-child { break-after: auto; }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm; }
header span { white-space: nowrap; }
h1 { font-size: 14pt; margin: 0 0 2mm; overflow-wrap: anywhere; }
.task { display: flex; gap: 6mm; align-items: flex-start; }
.task svg { flex: none; width: 66mm; height: auto; }
.broad svg { width: 88mm; }
.wide { flex-wrap: wrap; gap: 2mm; }
.wide svg { width: 100%; max-height: 112mm; }
.wide div { display: flex; gap: 5mm; font-size: 9pt; }
h2 { font-size: 12pt; margin: 4mm 0 1mm; }
ul, pre { margin: 0 0 2mm; }
ul { padding-left: 5mm; }
pre, .figures { font: 8.5pt/1.35 "JetBrains Mono", monospace; }
table { width: 100%; border-collapse: collapse; margin: 2mm 0; }
th, td { border: 0.5pt solid #8792a2; padding: 0.8mm 1.5mm; text-align: left; vertical-align: top; }
tr { break-inside: avoid; }
.sheet { display: flex; flex-direction: column; min-height: 244mm; }
.sheet table { flex: 1; }
.sheet p { margin: 1.5mm 0; }
.blank td { padding-block: 0.2mm; }
.figures span { display: inline-block; margin-right: 2.5mm; }
@media print { a { display: none; } }
footer { font-size: 8pt; color: #5b6778; }
)";

}  // namespace

std::string html_page(std::string_view title, std::string_view body) {
  return fmt::format(
      "<!doctype html>\n<html lang=\"{}\">\n<meta "
      "charset=\"utf-8\">\n<title>{}</title>\n<style>{}</style>\n<body>\n{}</body>\n</html>\n",
      tr_in("this language's tag in HTML", "en"), escape_markup(title), kStyle, body);
}

std::string html_element(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>\n", tag, escape_markup(text));
}

std::string html_list(std::span<const std::string> items) {
  std::string html;
  for (const std::string& item : items) html += html_element("li", item);
  return items.empty() ? "" : fmt::format("<ul>{}</ul>", html);
}

}  // namespace pathscope

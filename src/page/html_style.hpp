#pragma once

#include <string_view>

// The style sheets of our pages.

namespace rpgtool {

inline constexpr std::string_view shared_style = R"(@page { margin: 10mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { font: 9pt/1.3 Georgia, "DejaVu Serif", serif; color: #111; background: #fff; overflow-wrap: anywhere }
@media screen { body { max-width: 210mm; margin: auto; padding: 10mm } }
)";

inline constexpr std::string_view plain_style = R"(body { font-size: 11pt; line-height: 1.4 }
p { padding: .6em 0; border-top: .2mm solid #aaa; break-inside: avoid }
.subtitle { border: 0; padding-top: 0; font-size: 8pt; color: #666 }
)";

// Cards are inline blocks, which no browser splits over pages.
inline constexpr std::string_view card_style = R"(body { font-size: 0 }
article { display: inline-block; vertical-align: top; position: relative; break-inside: avoid;
  width: calc(50% - 3mm); min-height: 82mm; margin: 1.5mm; padding: 3mm 4mm 5mm;
  border: .4mm solid; border-radius: 2mm; font-size: 8pt; line-height: 1.22 }
@media screen and (max-width: 640px) { article { width: 100%; min-height: 0 } }
h2 { font-size: 12pt }
.subtitle { font-style: italic; margin-bottom: 1.5mm }
.scores { display: flex; flex-wrap: wrap; border: solid; border-width: .2mm 0; padding: .6mm 0 }
.scores span { flex: 1 0 30%; text-align: center }
.scores b { font-size: 11pt }
dl { display: grid; grid-template-columns: auto 1fr; gap: .5mm 2mm; margin-top: 1.5mm }
dl:has(dt:nth-of-type(7)) { font-size: 7.2pt; line-height: 1.15 }
dt { font-weight: bold; font-size: 7pt; padding-top: .3mm; overflow-wrap: normal }
.derived { font-size: 7pt; gap: 0 2mm }
.derived dt { font-weight: normal; padding: 0 }
.derived b { display: inline-block; min-width: 5mm }
.derived i { display: inline-block; width: 2mm; height: 2mm; margin-right: .4mm; border: .15mm solid #555 }
footer { position: absolute; right: 3mm; bottom: 1.5mm; font-size: 6pt; color: #666 }
)";

// A page's height fits both A4 and Letter. The map takes what the key leaves.
inline constexpr std::string_view sheet_style =
    R"(section { display: flex; flex-direction: column; min-height: 256mm }
section + section { break-before: page }
@media screen { section + section { margin-top: 15mm } }
figure { flex: 1; position: relative; min-height: 90mm; margin-bottom: 2mm }
figure svg { position: absolute; width: 100%; height: 100% }
.key { columns: 2; column-gap: 6mm; font-size: 8pt; line-height: 1.25; border-top: .4mm solid; padding-top: 2mm }
.key.long { columns: 3; column-gap: 4mm; font-size: 6.8pt; line-height: 1.2 }
.key div { break-inside: avoid; padding-bottom: .6em }
.key .blank { height: 11mm }
.key p + p { padding-left: 1em }
.key p + p b { font-size: 90% }
.wordy p + p { text-indent: -1em }
.tight div:not(.list) p { display: inline; padding: 0 }
.wordy p:first-child > b { display: block }
.wordy.longest { columns: 3; column-gap: 3mm; font-size: 6pt; line-height: 1.15 }
figure:has(+ .wordy) { min-height: 70mm }
figure:has(+ .endless) { min-height: 250mm }
)";

inline constexpr std::string_view cover_style = R"(.cover { font-size: 9pt }
.cover h2 { font-size: 22pt; text-align: center; border-bottom: .6mm solid; padding-bottom: 2mm }
.cover h3 { font-size: 11.5pt; border-bottom: .2mm solid; margin: 4mm 0 1.5mm }
.cover .subtitle { height: 3mm }
.cover dl { display: grid; grid-template-columns: fit-content(32mm) 1fr; gap: 1mm 3mm; margin-top: 1.5mm }
.cover dt { font-weight: bold; overflow-wrap: normal }
.scores span { margin-right: 6mm }
.cover .derived { grid-template-columns: auto 1fr; gap: 0 3mm; font-size: 8pt }
.cover .derived dt { font-weight: normal }
.derived b { display: inline-block; min-width: 6mm }
.derived i { display: inline-block; width: 2.4mm; height: 2.4mm; margin-right: .5mm; border: .15mm solid #555 }
footer { margin-top: auto; text-align: right; font-size: 7pt; color: #666 }
)";

inline constexpr std::string_view screen_style =
    R"(svg { position: fixed; inset: 0; width: 100%; height: 100% }
)";

}  // namespace rpgtool

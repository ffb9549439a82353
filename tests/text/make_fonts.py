"""Usage: make_fonts.py FOLDER

Builds small fonts with known metrics. At size 20, a letter is a block that advances 10 pixels, a CJK character one
that advances 20, and a line is 24 high with its baseline at 20.
"""

import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.TupleVariation import TupleVariation

LATIN = [chr(code) for code in range(0x20, 0x7F)]
OTHERS = list("\u00e9\u0416\u0301\u2026\u05d0\u05d1\u05d2")
KANA = [chr(code) for code in range(0x3000, 0x3100)]
HAN = [chr(code) for code in range(0x4E00, 0x4E00 + 3000)]


def name_of(character):
    return f"uni{ord(character):04X}"


def build(characters, em=1000, narrow=500, cff=False, features=None):
    """Each glyph is a block 0.7 em tall, with a tenth of an em clear on either side."""
    advances = {".notdef": narrow, "ligature": 800}
    for character in characters:
        advances[name_of(character)] = 0 if character == "\u0301" else 1000 if character >= "\u3000" else narrow
    glyphs, metrics = {}, {}
    for name, advance in advances.items():
        left, right, top, width = (round(units * em / 1000) for units in (100, advance - 100, 700, advance))
        pen = T2CharStringPen(width, None) if cff else TTGlyphPen(None)
        if name not in (".notdef", "uni0020", "uni3000") and advance > 0:
            pen.moveTo((left, 0))
            for corner in (left, top), (right, top), (right, 0):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
        metrics[name] = (width, left)

    font = FontBuilder(em, isTTF=not cff)
    font.setupGlyphOrder(list(advances))
    font.setupCharacterMap({ord(character): name_of(character) for character in characters})
    font.setupCFF("Blocks", {}, glyphs, {}) if cff else font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=em, descent=-em // 5)
    font.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "fullName": "Blocks"})
    if features:
        font.addOpenTypeFeatures("languagesystem DFLT dflt; languagesystem latn dflt;" + features)
    return font


def with_kern_table(font):
    pairs = KernTable_format_0()
    pairs.coverage, pairs.kernTable = 1, {("uni0041", "uni0056"): -100}
    table = font.font["kern"] = newTable("kern")
    table.version, table.kernTables = 0, [pairs]
    return font


def tall():
    font = build(LATIN + KANA)
    font.setupHorizontalHeader(ascent=1000, descent=-250)
    return font


def variable():
    """From weight 400 to 900, "A" grows 500 units wider."""
    font = build(LATIN)
    font.setupFvar([("wght", 400, 400, 900, "Weight")], [])
    wider, still = (500, 0), (0, 0)
    deltas = [still, still, wider, wider, still, wider, still, still]
    font.setupGvar({"uni0041": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    return font


def bitmaps_only():
    font = build(LATIN)
    font.font.recalcBBoxes = False
    del font.font["glyf"], font.font["loca"]
    font.font["maxp"].tableVersion = 0x5000
    table = font.font["CBDT"] = DefaultTable("CBDT")
    table.data = b"\0\3\0\0"
    return font


KERNING = "feature kern { pos uni0041 uni0056 -100; } kern;"
EXTENDED = "lookup pairs useExtension { pos uni0041 uni0056 -100; } pairs; feature kern { lookup pairs; } kern;"
LIGATURE = "feature liga { sub uni0066 uni0069 by ligature; } liga;"

CONTEXT = """
feature liga { sub uni0061 uni0062 uni0063 by ligature; sub uni002E uni002C uni002E by uni002D; } liga;
feature calt { sub uni0031 uni0078' uni0032 by ligature; } calt;
feature kern {
    pos uni0041 uni0056' -70 uni0054;
    pos uni0066 <0 0 -10 0> uni0069 <5 0 -20 0>;
    pos uni0069 uni006C -30;
    lookup triple { pos uni002D' -40 uni003E' uni003C'; } triple;
    lookup second { pos uni0037 <0 0 -10 0> uni0030 <0 0 0 0>; pos uni002F <0 0 0 0> uni002F <0 0 9 0>; } second;
    lookup later { pos uni0030 uni002F -20; } later;
} kern;
"""

folder = Path(sys.argv[1])
folder.mkdir(exist_ok=True)
collection = TTCollection()
collection.fonts = [build(LATIN).font, build(LATIN, narrow=600).font]
for file, made in {
    "latin.ttf": build(LATIN),
    "cjk.ttf": build(KANA + HAN, em=2048),
    "kern.ttf": with_kern_table(build(LATIN)),
    "gpos.ttf": build(LATIN, features=KERNING),
    "both.ttf": with_kern_table(build(LATIN, features=KERNING)),
    "extension.ttf": with_kern_table(build(LATIN, features=EXTENDED)),
    "context.ttf": build(LATIN, features=CONTEXT),
    "random.ttf": build(LATIN, features=LIGATURE + "feature rand { sub uni006F from [uni0041 uni0056]; } rand;"),
    "cff.otf": build(LATIN, cff=True),
    "tall.ttf": tall(),
    "variable.ttf": variable(),
    "emoji.ttf": bitmaps_only(),
    "pair.ttc": collection,
    "blocks.ttf": build(LATIN + OTHERS + KANA, features=KERNING + LIGATURE),
}.items():
    made.save(folder / file)

import { zipSync } from "fflate";
import writeExcelFile from "write-excel-file/node";

export const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, body]) => [name, Buffer.from(body)]))));

/** `sheets` maps each sheet's name to its rows. */
export const xlsxOf = (sheets) =>
  writeExcelFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "dd/mm/yyyy" }))).toBuffer();

/** A Word file. A line that starts with "- " becomes a list item, and "\n" in a line a soft break. */
export function docxOf(lines) {
  const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const listed = '<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>';
  const paragraphs = lines.map((line) => {
    const text = line.replace(/^- /, "").replaceAll("\n", "</w:t><w:br/><w:t>");
    return `<w:p>${line.startsWith("- ") ? listed : ""}<w:r><w:t>${text}</w:t></w:r></w:p>`;
  });
  return zipOf({
    "word/document.xml": `<w:document ${namespace}><w:body>${paragraphs.join("")}</w:body></w:document>`,
    "word/numbering.xml": `<w:numbering ${namespace}>
      <w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/></w:lvl></w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
  });
}

/** A one-page PDF. An empty line leaves a gap; `trailer` adds to its trailer, and `stream` replaces its content. */
export function pdfOf(lines, { trailer = "", stream } = {}) {
  const content = `BT /F1 11 Tf 14 TL 72 760 Td ${lines.map((line) => (line ? `(${line}) Tj T*` : "T*")).join(" ")} ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>",
    stream ?? `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
  ];
  let file = "%PDF-1.4\n";
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, position) => {
    index += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${position + 1} 0 obj\n${object}\nendobj\n`;
  });
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + index + end, "latin1");
}

/** Rewrites a field of the first entry in a zip's directory. */
export function withZipField(zip, field, value) {
  const offset = { flags: 8, checksum: 16, unpackedSize: 24 }[field];
  const changed = Buffer.from(zip);
  changed.writeUIntLE(value, changed.indexOf("PK\x01\x02") + offset, field === "flags" ? 2 : 4);
  return changed;
}

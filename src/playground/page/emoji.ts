/** The reactions on offer, by their names in Slack. */
export const GLYPHS: Record<string, string> = {
  mortar_board: "🎓",
  briefcase: "💼",
  clipboard: "📋",
  dart: "🎯",
  wrench: "🔧",
  handshake: "🤝",
  no_entry_sign: "🚫",
  white_check_mark: "✅",
  "+1": "👍",
  "-1": "👎",
};

export function withGlyphs(text: string): string {
  return text.replace(/:([\w+-]+):/g, (code, name) => (Object.hasOwn(GLYPHS, name) ? GLYPHS[name] : code));
}

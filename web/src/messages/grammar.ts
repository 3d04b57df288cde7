type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** The rules of one language that its messages need. */
export function grammar(locale: string) {
  const plurals = new Intl.PluralRules(locale);
  const lists = new Intl.ListFormat(locale);
  return {
    /** Picks the form for `count`, and puts the number in place of "#". */
    plural: (count: number, forms: PluralForms) =>
      (forms[plurals.select(count)] ?? forms.other).replace("#", String(count)),
    list: (items: readonly string[]) => lists.format(items),
    /** The paragraphs of a rule book, each written under its heading. */
    sections: (texts: Record<string, string>) =>
      Object.entries(texts).map(([title, text]) => ({ title, text })),
  };
}

import { t } from "../../messages/index.ts";

export function Rules() {
  return (
    <>
      {t.taboo.rules.map(({ title, text }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
    </>
  );
}

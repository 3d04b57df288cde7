/** Rules to read, each under its heading. */
export function Chapters({ chapters }: { chapters: { title: string; text: string }[] }) {
  return (
    <>
      {chapters.map(({ title, text }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
    </>
  );
}

import { Fitted } from "../../../ui/Fitted.tsx";

/** A team's names, all in the largest size at which they fit. */
export function Names({ of }: { of: string[] }) {
  return (
    <Fitted class="tv-names">
      {of.map((name, at) => <bdi key={at} class="tv-name">{name}</bdi>)}
    </Fitted>
  );
}

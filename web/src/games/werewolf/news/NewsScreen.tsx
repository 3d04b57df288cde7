import type { ComponentChildren } from "preact";
import { useAnnouncement } from "../../../ui/Announcer.tsx";
import { Fitted } from "../../../ui/Fitted.tsx";
import { Green, Screen } from "../../../ui/Screen.tsx";
import { useIsWide } from "../../../ui/useIsWide.ts";
import type { Subject } from "../art/index.ts";
import { Portrait } from "../art/Portrait.tsx";
import "./NewsScreen.css";

interface NewsScreenProps {
  when: string;
  green: ComponentChildren;
  foot: ComponentChildren;
  children: ComponentChildren;
}

/** As on the TV: the news in the sky, and the village below it. */
export function NewsScreen({ when, green, foot, children }: NewsScreenProps) {
  const isWide = useIsWide();
  useAnnouncement(when);
  return (
    <Screen question={when} green={isWide && green} foot={foot}>
      <h1 class="eyebrow news-when">{when}</h1>
      {children}
      {!isWide && green && <Green>{green}</Green>}
    </Screen>
  );
}

export function Headline({ cards = [], text }: { cards?: Subject[]; text: string }) {
  return (
    <>
      {cards.length > 0 && (
        <div key={cards.join() + text} class="news-cards">
          {cards.map((card, at) => (
            <div key={at}>
              <Portrait of={card} size="large" />
            </div>
          ))}
        </div>
      )}
      <p key={text} class="news-headline">
        <Fitted>{text}</Fitted>
      </p>
    </>
  );
}

import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Figure } from "../../ui/Figure.tsx";
import { FIGURES } from "../../ui/figures.ts";
import { usePlayers } from "../../room/usePlayers.ts";
import { lastFigure } from "../memory.ts";
import "./FigurePicker.css";

interface FigurePickerProps {
  value: number;
  /** The seat's, which gives the colour. */
  number: number;
  onChange: (figure: number) => void;
}

/** The figure that this browser chose last time, or else any. */
export const usualFigure = () =>
  Number(lastFigure.get() ?? Math.floor(Math.random() * FIGURES.length)) % FIGURES.length || 0;

export function FigurePicker({ value, number, onChange }: FigurePickerProps) {
  function choose(figure: number) {
    lastFigure.set(String(figure));
    onChange(figure);
  }
  return (
    <div class="figure-picker" role="group" aria-label={t.room.figure.title}>
      {FIGURES.map((_, figure) => (
        <button
          key={figure}
          type="button"
          aria-label={t.room.figure.names[figure]}
          aria-pressed={figure === value}
          onClick={() => choose(figure)}
        >
          <Figure figure={figure} number={number} />
        </button>
      ))}
    </div>
  );
}

export function ChangeFigure() {
  const { you, seat, send } = useRoom();
  const number = usePlayers().players.findIndex(({ id }) => id === you) + 1;
  return (
    <>
      <p class="note">{t.room.figure.hint}</p>
      <FigurePicker
        value={seat(you)!.figure}
        number={number}
        onChange={(figure) => send({ type: "choose-figure", figure })}
      />
    </>
  );
}

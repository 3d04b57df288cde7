import { roomCode } from "../route.ts";
import { Toast } from "../ui/Toast.tsx";
import { Home } from "./Home.tsx";
import { Room } from "./Room.tsx";

export function App() {
  const code = roomCode.value;
  return (
    <>
      {code ? <Room key={code} code={code} /> : <Home />}
      <Toast />
    </>
  );
}

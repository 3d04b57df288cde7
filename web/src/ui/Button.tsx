import type { ComponentChildren } from "preact";
import { Fitted } from "./Fitted.tsx";
import { Icon, type IconName } from "./Icon.tsx";
import "./Button.css";

interface ButtonProps {
  look?: "primary" | "plain" | "quiet";
  type?: "button" | "submit";
  icon?: IconName;
  disabled?: boolean;
  describedBy?: string;
  onClick?: () => void;
  children: ComponentChildren;
}

export function Button(
  { look = "plain", type = "button", icon, describedBy, children, ...rest }: ButtonProps,
) {
  return (
    <button class={`button button-${look}`} type={type} aria-describedby={describedBy} {...rest}>
      {icon && <Icon name={icon} />}
      <Fitted>{children}</Fitted>
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  type?: "button" | "submit";
  onClick?: () => void;
}

export function IconButton({ icon, label, type = "button", onClick }: IconButtonProps) {
  return (
    <button
      class="icon-button"
      type={type}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

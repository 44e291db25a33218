export function element(className: string, role?: string): HTMLElement {
  const made = document.createElement("div");
  made.className = className;
  if (role) made.setAttribute("role", role);
  return made;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

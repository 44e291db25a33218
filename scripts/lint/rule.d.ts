export interface Node {
  type: string;
  source?: { value?: unknown } | null;
  importKind?: string;
  exportKind?: string;
}

interface Context {
  filename: string;
  cwd: string;
  report(finding: { node: Node; message: string }): void;
}

export interface Rule {
  create(context: Context): Record<string, (node: Node) => void>;
}

import { StyleModule } from 'style-mod';

const mounted = new Set<StyleModule>();

/**
 * CodeMirror writes a style element, which a strict content security policy refuses. So its rules go into the page's
 * first style sheet, before our own.
 */
export function mountStylesInSheet(): void {
  StyleModule.mount = (_root, modules) => {
    const [sheet] = document.styleSheets;
    if (mounted.size > 0) sheet.deleteRule(0);
    for (const module of [modules].flat()) {
      mounted.delete(module);
      mounted.add(module);
    }
    sheet.insertRule(`@media all { ${[...mounted].map((module) => module.getRules()).join('\n')} }`, 0);
  };
}

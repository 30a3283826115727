import { launchChromium } from './chromium.ts';
import { openFirefox } from './firefox.ts';
import { openWebKit } from './webkit.ts';

/** What a test can do in every browser. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs `work` in the page. It can use nothing around it, and its input and result are JSON. */
  evaluate<Input, Result>(work: (input: Input) => Result | Promise<Result>, input?: Input): Promise<Result>;
  close(): Promise<void>;
}

async function openChromium(): Promise<Tab> {
  const browser = await launchChromium();
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, input) => page.evaluate(work, input),
    close: () => browser.close(),
  };
}

export const BROWSERS = [
  { name: 'Chromium', needs: ['Chromium'], open: openChromium },
  { name: 'Firefox', needs: ['Firefox'], open: openFirefox },
  { name: 'WebKit', needs: ['WebKitWebDriver', 'xvfb-run'], open: openWebKit },
];

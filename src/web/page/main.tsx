import { render } from 'preact';
import { App } from './app.tsx';
import { bindKeys } from './keys.ts';
import { keepOffline } from './state/offline.ts';
import { follow } from './state/pages.ts';

// The engine relies on this, the newest thing that it uses. An older browser is left with the notice in index.html.
if ('getOrInsertComputed' in Map.prototype) {
  document.body.replaceChildren();
  render(<App />, document.body);
  bindKeys();
  keepOffline();
  void follow();
}

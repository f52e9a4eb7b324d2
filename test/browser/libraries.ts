// Stands in for #lazy-import in a browser, where nothing can be loaded without waiting.
import bidi from 'bidi-js';
import * as yaml from 'yaml';

export const library = (name) => ({ 'bidi-js': bidi, yaml })[name];

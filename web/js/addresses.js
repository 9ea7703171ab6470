// Some messengers and mail programs escape the "#" of a link, and perhaps the "/" and "?" near it too.
const ESCAPED_HASH = /%(?:25)?23/;

// The address as it was meant, or nothing if it has no such damage. It is always on the same origin.
export function mended(address) {
  const url = new URL(address);
  const sent = url.pathname + url.search;
  const mark = ESCAPED_HASH.exec(sent);
  if (!mark || url.hash.startsWith("#/")) return undefined;
  const [path, query] = sent.slice(0, mark.index).split(/\?|%3F/i);
  // Whatever follows a "?" or "&" here was added on the way, for tracking.
  const [escaped] = sent.slice(mark.index + mark[0].length).split(/[?&]/);
  const route = unescaped(mark[0] === "%23" ? escaped : unescaped(escaped));
  if (!route.startsWith("/")) return undefined;
  url.pathname = path;
  url.search = query?.replace(/%3D/gi, "=") ?? "";
  url.hash = route;
  return url.href;
}

function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text.replace(/%2F/gi, "/");
  }
}

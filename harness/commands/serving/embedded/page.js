// Sends the student's files, and shows the lines of progress and the feedback that come back.
'use strict';

/** @typedef {[string, Blob][]} Work Each file with its path. */

/** @type {(id: string) => any} */
const part = (id) => document.getElementById(id);
const largestUpload = Number(/** @type {HTMLElement} */ (document.querySelector('main')).dataset.bytes);
// These can be large, and are never the work.
const ofTools = /(^|\/)(\.git|\.viva|\.idea|\.vs|\.?venv|__pycache__|cmake-build-[^/]*)\//;

let running = new AbortController();
/** @type {() => void} A browser does not give a chosen file's new content, so files are chosen again. */
let checkAgain;

/** @type {(words: string, state: 'busy' | 'refused' | 'done') => void} */
function show(words, state) {
  part('bar').hidden = false;
  part('status').textContent = words;
  part('status').className = state;
  part('progress').hidden = state !== 'busy';
  part('again').hidden = state === 'busy';
  part('feedback').toggleAttribute('aria-busy', state === 'busy');
  if (state === 'refused') part('feedback').textContent = '';
}

/** @type {(news: {place?: number, stage?: string, refusal?: string, html?: string}, what: string) => boolean} */
function showsTheEnd({ place, stage, refusal, html }, what) {
  if (place) show(place === 1 ? 'You are next in the queue.' : `You are number ${place} in the queue.`, 'busy');
  if (stage) show(stage === 'building' ? 'Step 1 of 2: building your program…' : 'Step 2 of 2: running it…', 'busy');
  if (refusal) show(refusal, 'refused');
  if (html) {
    // The server has escaped all of the student's text in it.
    part('feedback').innerHTML = html;
    show(`Checked ${what}. ${part('feedback').querySelector('.total').textContent}`, 'done');
  }
  return Boolean(refusal || html);
}

/** @type {(response: Response, what: string) => Promise<void>} */
async function follow(response, what) {
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; ;) {
    const { value, done } = await reader.read();
    if (done) throw new Error('The answer broke off.');
    const lines = (rest + value).split('\n');
    rest = lines.pop() || '';
    if (lines.some((line) => showsTheEnd(JSON.parse(line), what))) return;
  }
}

/** @type {(work: Work | Promise<Work>, again: () => void) => Promise<void>} */
async function check(work, again) {
  running.abort();
  const { signal } = (running = new AbortController());
  checkAgain = again;
  show('Sending your files…', 'busy');
  part('bar').scrollIntoView({ block: 'nearest' });
  try {
    const files = (await work).filter(([path]) => !ofTools.test(path));
    if (files.length === 0) return show('There is no file in that.', 'refused');
    if (files.reduce((sum, [, file]) => sum + file.size, 0) > largestUpload)
      return show(`That is larger than ${largestUpload >> 20} MB. Send only your own files.`, 'refused');
    const body = new FormData();
    for (const [path, file] of files) body.append('files', file, path);
    const headers = { Accept: 'application/x-ndjson' };
    const response = await fetch('check/' + part('lab').value, { method: 'POST', body, headers, signal });
    // Anything else is the page of a server in between.
    if (!response.ok && !/^text\/plain/.test(response.headers.get('Content-Type') || '')) throw new Error();
    if (!response.ok) return show(await response.text(), 'refused');
    await follow(response, files.length === 1 ? files[0][0] : `${files.length} files`);
  } catch (error) {
    if (!signal.aborted) show('Your files could not be sent, or the connection was lost. Try again.', 'refused');
  }
}

/** @type {(entry: any) => Promise<Work>} */
async function filesUnder(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]];
  const reader = entry.createReader();
  /** @type {Work} */
  const files = [];
  while (!ofTools.test(entry.fullPath + '/')) {
    /** @type {any[]} A part of the folder at a time. */
    const entries = await new Promise(reader.readEntries.bind(reader));
    if (entries.length === 0) break;
    files.push(...(await Promise.all(entries.map(filesUnder))).flat());
  }
  return files;
}

function checkPasted() {
  part('pasting').open = true;
  if (part('name').reportValidity() && part('code').reportValidity())
    check([[part('name').value.trim(), new Blob([part('code').value])]], checkPasted);
}

for (const kind of ['files', 'folder']) {
  const choose = () => part(kind).click();
  part('choose-' + kind).onclick = choose;
  part(kind).onchange = () => {
    const files = [...part(kind).files];
    if (files.length > 0) check(files.map((file) => [file.webkitRelativePath || file.name, file]), choose);
    // Or choosing the same file again would be no change.
    part(kind).value = '';
  };
}

for (const type of ['dragover', 'dragleave', 'drop']) {
  document.addEventListener(type, (/** @type {any} */ event) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dropping', type === 'dragover');
    if (type !== 'drop') return;
    const dropped = [...event.dataTransfer.items].filter((item) => item.kind === 'file').map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry && entry.isDirectory ? entry : [[file.name, file]];
    });
    const work = Promise.all(dropped.map((each) => (each.isDirectory ? filesUnder(each) : each)));
    check(work.then((all) => all.flat()), () => part(dropped[0].isDirectory ? 'folder' : 'files').click());
  });
}

part('check-code').onclick = checkPasted;
part('code').onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) checkPasted();
};
part('again').onclick = () => checkAgain();

// The lab is kept in the address, so that a reload keeps it and a link can name it.
function takeLab() {
  part('name').value = part('lab').selectedOptions[0].dataset.file || part('name').value;
}
const named = [...part('lab').options].find((option) => '#' + option.value === location.hash);
if (named) named.selected = true;
takeLab();
part('lab').onchange = () => {
  history.replaceState(null, '', '#' + part('lab').value);
  running.abort();
  part('bar').hidden = true;
  part('feedback').textContent = '';
  takeLab();
};

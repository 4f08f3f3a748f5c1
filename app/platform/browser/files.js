// The program reads and writes a folder in memory. What the user picks is put there, and what the program writes
// there is downloaded. A file dated zero is one that the user already has.
class Files {
  constructor(fs, mostBytes) {
    this.fs = fs;
    this.mostBytes = mostBytes;
    fs.mkdir("/files");
    fs.chdir("/files");
  }

  /** Shows the browser's picker, and hands on what was chosen. */
  static pick(folder, then) {
    const input = Object.assign(document.createElement("input"), {type: "file", multiple: true, webkitdirectory: folder});
    input.onchange = () => then([...input.files]);
    Files.picker = input;  // Safari forgets a picker whose element has been collected.
    input.click();
  }

  /** Puts files side by side, so that one can name another. Returns their names, with slashes between. */
  async take(files) {
    for (const file of files) await this.put(file.name, file);
    return files.map((file) => file.name).join("/");
  }

  /** Returns the folder's name. */
  async takeFolder(files) {
    const folder = files[0].webkitRelativePath.split("/")[0];
    this.remove(folder);
    for (const {webkitRelativePath: path} of files) this.fs.mkdirTree(`/files/${path.slice(0, path.lastIndexOf("/"))}`);
    for (const file of files) await this.put(file.webkitRelativePath, file);
    return folder;
  }

  async put(path, file) {
    // One byte over the limit is enough for the program to refuse it.
    const bytes = new Uint8Array(await file.slice(0, this.mostBytes + 1).arrayBuffer());
    this.remove(path);
    this.fs.writeFile(path, bytes, {canOwn: true});
    this.fs.utime(path, 0, 0);
  }

  /** Downloads whatever has been written since the last call. */
  deliver() {
    for (const name of this.list(".")) {
      const written = this.under(name).filter((path) => this.fs.stat(path).mtime > 0);
      if (written.length === 0 || written.some((path) => path.includes(".pathscope-draft"))) continue;
      const files = written.map((path) => [path, this.fs.readFile(path)]);
      if (files.length === 1) Files.download(written[0].split("/").pop(), [files[0][1]]);
      else Files.download(`${name}.zip`, zip(files));
      // A scene stays, for the list of recent files.
      if (name.endsWith(".pathscope")) this.fs.utime(name, 0, 0);
      else this.remove(name);
    }
  }

  static download(name, parts) {
    const href = URL.createObjectURL(new Blob(parts, {type: "application/octet-stream"}));
    Object.assign(document.createElement("a"), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  isFolder(path) { return this.fs.isDir(this.fs.stat(path).mode); }
  list(folder) { return this.fs.readdir(folder).filter((name) => name !== "." && name !== ".."); }
  under(path) { return this.isFolder(path) ? this.list(path).flatMap((name) => this.under(`${path}/${name}`)) : [path]; }

  remove(path) {
    if (!this.fs.analyzePath(path).exists) return;
    if (!this.isFolder(path)) return this.fs.unlink(path);
    for (const name of this.list(path)) this.remove(`${path}/${name}`);
    this.fs.rmdir(path);
  }
}

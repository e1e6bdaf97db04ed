# The release that later versions stay compatible with, for the scripts that source this file.
release=d630b870e3a1d1a5dfae408f65e5c5ab5a3710e7

if ! git cat-file -e "$release^{commit}"; then
  echo "error: the released commit $release is not in this checkout; fetch the whole history" >&2
  exit 1
fi

# extract_release FOLDER [PATH...]
extract_release() {
  mkdir -p "$1"
  git archive "$release" "${@:2}" | tar -x -C "$1"
}

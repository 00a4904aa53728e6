#include "fuzz/blob.h"

#include <skirmish/files.h>

#include <ftw.h>

static const size_t MAX_FILE_BYTES = (size_t)16 << 20;

static file_path scratch_folder;

blob blob_of_size(size_t size)
{
    blob made = {malloc(size > 0 ? size : 1), size};
    require(made.bytes != NULL);
    return made;
}

blob blob_copy(const void *bytes, size_t size)
{
    blob copy = blob_of_size(size);
    if (size > 0) {
        memcpy(copy.bytes, bytes, size);
    }
    return copy;
}

void blob_append(blob *to, const void *bytes, size_t size)
{
    if (size > 0) {
        to->bytes = realloc(to->bytes, to->size + size);
        require(to->bytes != NULL);
        memcpy(to->bytes + to->size, bytes, size);
        to->size += size;
    }
}

bool blob_starts_with(blob input, const char *magic)
{
    return input.size >= strlen(magic) && memcmp(input.bytes, magic, strlen(magic)) == 0;
}

char *blob_text(blob input)
{
    blob text = blob_copy(input.bytes, input.size);
    blob_append(&text, "", 1);
    return (char *)text.bytes;
}

file_path path_in(const char *folder, const char *name)
{
    file_path path;
    require(snprintf(path.text, sizeof path.text, "%s/%s", folder, name) < PATH_MAX);
    return path;
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *walk)
{
    (void)about;
    (void)type;
    (void)walk;
    return remove(path);
}

void remove_folder(file_path path)
{
    (void)nftw(path.text, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

static void remove_scratch_folder(void)
{
    remove_folder(scratch_folder);
}

file_path scratch_path(const char *name)
{
    if (scratch_folder.text[0] == '\0') {
        const char *temporary = getenv("TMPDIR");
        scratch_folder = path_in(temporary != NULL ? temporary : "/tmp", "skirmish-fuzz-XXXXXX");
        require(mkdtemp(scratch_folder.text) != NULL);
        require(atexit(remove_scratch_folder) == 0);
    }
    return path_in(scratch_folder.text, name);
}

blob blob_read(file_path path)
{
    void *bytes;
    size_t size;
    sk_error error;
    must(sk_file_read(path.text, MAX_FILE_BYTES, &bytes, &size, &error), &error);

    blob content = blob_copy(bytes, size);
    sk_file_free(bytes);
    return content;
}

/* Not by sk_file_write, which waits for the disk. */
void blob_write(file_path path, blob content)
{
    (void)remove(path.text);
    FILE *file = fopen(path.text, "wb");
    require(file != NULL);
    require(fwrite(content.bytes, 1, content.size, file) == content.size);
    require(fclose(file) == 0);
}

void write_seed(const char *folder, const char *name, blob content)
{
    blob_write(path_in(folder, name), content);
    free(content.bytes);
}

void write_text_seed(const char *folder, const char *name, const char *text)
{
    write_seed(folder, name, blob_copy(text, strlen(text)));
}

FILE *nowhere(void)
{
    static FILE *stream;
    if (stream == NULL) {
        stream = fopen("/dev/null", "w");
        require(stream != NULL);
    }
    return stream;
}

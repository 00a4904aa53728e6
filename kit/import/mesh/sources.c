/* The files that Assimp reads. A glTF file names its buffers by URI, in which Blender and others
 * write a space as %20, and Assimp does not decode that. */
#include "import/formats.h"
#include "import/mesh/scene.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct source_reader {
    const char *mesh_path;
    size_t folder_length;
    skk_file_ids *sources;
} source_reader;

typedef struct source_file {
    struct aiFile callbacks;
    FILE *stream;
    size_t size;
} source_file;

bool skk_note_source(skk_file_ids *sources, const char *path)
{
    struct stat about;
    return stat(path, &about) != 0 ||
           SKK_PUSH(*sources, ((skk_file_id){about.st_dev, about.st_ino}));
}

static source_file *source_of(struct aiFile *file)
{
    return (source_file *)file;
}

static size_t read_source(struct aiFile *file, char *bytes, size_t size, size_t count)
{
    return fread(bytes, size, count, source_of(file)->stream);
}

static size_t tell_source(struct aiFile *file)
{
    return (size_t)ftell(source_of(file)->stream);
}

static size_t measure_source(struct aiFile *file)
{
    return source_of(file)->size;
}

static enum aiReturn seek_source(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    int whence = origin == aiOrigin_SET ? SEEK_SET : SEEK_CUR;
    whence = origin == aiOrigin_END ? SEEK_END : whence;
    return fseek(source_of(file)->stream, (long)offset, whence) == 0 ? aiReturn_SUCCESS
                                                                     : aiReturn_FAILURE;
}

static void decode_uri(char *uri)
{
    char *to = uri;
    for (const char *from = uri; *from != '\0'; from++) {
        if (from[0] == '%' && isxdigit((unsigned char)from[1]) &&
            isxdigit((unsigned char)from[2])) {
            *to++ = (char)strtol((char[]){from[1], from[2], '\0'}, NULL, 16);
            from += 2;
        } else {
            *to++ = *from;
        }
    }
    *to = '\0';
}

/* Some exporters leave names as they are, so that reading comes first. */
static void locate(const source_reader *reader, const char *asked, char path[PATH_MAX])
{
    (void)snprintf(path, PATH_MAX, "%s", asked);
    if (access(path, F_OK) != 0 && strncmp(path, reader->mesh_path, reader->folder_length) == 0) {
        decode_uri(path + reader->folder_length);
    }
}

static struct aiFile *open_source(struct aiFileIO *system, const char *asked, const char *mode)
{
    (void)mode;
    const source_reader *reader = (const source_reader *)system->UserData;
    char path[PATH_MAX];
    locate(reader, asked, path);

    /* A pipe or a device could keep the reader waiting. */
    struct stat about;
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode) ||
        (uint64_t)about.st_size > SKK_MAX_MAP_BYTES || !skk_note_source(reader->sources, path)) {
        return NULL;
    }

    source_file *file = malloc(sizeof *file);
    FILE *stream = file != NULL ? fopen(path, "rb") : NULL;
    if (stream == NULL) {
        free(file);
        return NULL;
    }

    *file = (source_file){.callbacks = {.ReadProc = read_source,
                                        .TellProc = tell_source,
                                        .FileSizeProc = measure_source,
                                        .SeekProc = seek_source},
                          .stream = stream,
                          .size = (size_t)about.st_size};
    return &file->callbacks;
}

static void close_source(struct aiFileIO *system, struct aiFile *file)
{
    (void)system;
    (void)fclose(source_of(file)->stream);
    free(file);
}

const struct aiScene *skk_load_with_sources(const char *path, unsigned steps, skk_file_ids *sources)
{
    const char *slash = strrchr(path, '/');
    source_reader reader = {path, slash != NULL ? (size_t)(slash - path) + 1 : 0, sources};
    struct aiFileIO system = {open_source, close_source, (char *)&reader};
    return aiImportFileEx(path, steps, &system);
}

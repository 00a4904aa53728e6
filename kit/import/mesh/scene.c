#include "import/mesh/scene.h"

#include "common/encoding.h"
#include "common/fail.h"
#include "common/text.h"
#include "import/formats.h"

#include <skirmish/import.h>

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <string.h>

#define METRES_A_CENTIMETRE 0.01f

enum {
    MAX_NODE_DEPTH = 256,
    MAX_MARKERS = 65536,
    FBX_AXIS_Z = 2
};

typedef struct aiMatrix4x4 transform;

typedef struct scene_walk {
    const struct aiScene *source;
    mesh_scene *scene;
    sk_error *error;
} scene_walk;

static sk_vec3 placed(struct aiVector3D vertex, const transform *to_world)
{
    aiTransformVecByMatrix4(&vertex, to_world);
    return sk_v3(vertex.x, vertex.y, vertex.z);
}

static sk_status add_mesh(scene_walk *walk, const struct aiMesh *mesh, const transform *to_world)
{
    /* A mirror turns triangles inside out. */
    bool is_mirrored = aiMatrix4Determinant(to_world) < 0.0f;

    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        if (walk->scene->corners.count / 3 >= SKK_MAX_TRIANGLES) {
            return skk_fail(walk->error, SK_FULL, "more than the limit of %u triangles",
                            SKK_MAX_TRIANGLES);
        }

        for (unsigned corner = 0; face->mNumIndices == 3 && corner < 3; corner++) {
            unsigned index = face->mIndices[is_mirrored ? 2 - corner : corner];
            if (index >= mesh->mNumVertices) {
                return skk_fail(walk->error, SK_BAD_DATA, "a face of \"%.60s\" has no vertex %u",
                                mesh->mName.data, index);
            }
            if (!SKK_PUSH(walk->scene->corners, placed(mesh->mVertices[index], to_world))) {
                return skk_out_of_memory(walk->error);
            }
        }
    }
    return SK_OK;
}

/* Turns the triangles from `first_corner` on into a marker's bounds. */
static sk_status add_marker(scene_walk *walk, sk_point point, const transform *to_world,
                            size_t first_corner)
{
    mesh_scene *scene = walk->scene;
    sk_vec3 origin = sk_v3(to_world->a4, to_world->b4, to_world->c4);
    mesh_marker marker = {
        .point = point,
        .bounds = {origin, origin},
        .y_axis = sk_v3(to_world->a2, to_world->b2, to_world->c2),
        .z_axis = sk_v3(to_world->a3, to_world->b3, to_world->c3),
    };

    for (size_t i = first_corner; i < scene->corners.count; i++) {
        skk_box corner = {scene->corners.items[i], scene->corners.items[i]};
        marker.bounds = i == first_corner ? corner : skk_box_joined(marker.bounds, corner);
    }
    scene->corners.count = first_corner;

    if (scene->markers.count == MAX_MARKERS) {
        return skk_fail(walk->error, SK_FULL, "more than the limit of %d markers", MAX_MARKERS);
    }
    return SKK_PUSH(scene->markers, marker) ? SK_OK : skk_out_of_memory(walk->error);
}

static sk_status add_node(scene_walk *walk, const struct aiNode *node, transform to_world,
                          uint32_t depth)
{
    if (depth > MAX_NODE_DEPTH) {
        return skk_fail(walk->error, SK_FULL, "nodes are nested deeper than the limit of %d",
                        MAX_NODE_DEPTH);
    }

    size_t first_corner = walk->scene->corners.count;
    size_t first_marker = walk->scene->markers.count;
    sk_status status = SK_OK;
    for (unsigned i = 0; i < node->mNumMeshes && status == SK_OK; i++) {
        status = add_mesh(walk, walk->source->mMeshes[node->mMeshes[i]], &to_world);
    }
    for (unsigned i = 0; i < node->mNumChildren && status == SK_OK; i++) {
        transform child = to_world;
        aiMultiplyMatrix4(&child, &node->mChildren[i]->mTransformation);
        status = add_node(walk, node->mChildren[i], child, depth + 1);
    }

    /* A node that holds markers is only a folder for them, whatever its name. */
    sk_point point;
    if (status == SK_OK && walk->scene->markers.count == first_marker &&
        skk_marker_from_name(node->mName.data, &point)) {
        status = add_marker(walk, point, &to_world, first_corner);
    }
    return status;
}

static float setting(const struct aiMetadata *settings, const char *key, float fallback)
{
    for (unsigned i = 0; settings != NULL && i < settings->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &settings->mValues[i];
        if (strcmp(settings->mKeys[i].data, key) != 0) {
            continue;
        }

        switch (entry->mType) {
        case AI_INT32:
            return (float)*(const int32_t *)entry->mData;
        case AI_FLOAT:
            return *(const float *)entry->mData;
        case AI_DOUBLE:
            return (float)*(const double *)entry->mData;
        default:
            break;
        }
    }
    return fallback;
}

static sk_status flatten(const struct aiScene *source, bool is_fbx, mesh_scene *scene,
                         sk_error *error)
{
    transform root = source->mRootNode->mTransformation;
    scene->scale = 1.0f;
    scene->up = SK_UP_Y;

    if (is_fbx) {
        /* Some versions of Assimp put these settings in the root's transform too. */
        aiIdentityMatrix4(&root);
        scene->scale = setting(source->mMetaData, "UnitScaleFactor", 1.0f) * METRES_A_CENTIMETRE;
        scene->up = setting(source->mMetaData, "UpAxis", 0.0f) == FBX_AXIS_Z ? SK_UP_Z : SK_UP_Y;
    }

    scene_walk walk = {source, scene, error};
    return add_node(&walk, source->mRootNode, root, 0);
}

static sk_status load_obj(const char *bytes, size_t size, const struct aiScene **source,
                          sk_error *error)
{
    skk_plain_text text;
    sk_status status = skk_decode_text(bytes, size, &text, error);
    if (status != SK_OK) {
        return status;
    }

    status = skk_obj_tidy(text.bytes, &text.size, error);
    if (status == SK_OK) {
        /* Assimp wants the last line ended too. */
        text.bytes[text.size++] = '\n';
        *source =
            aiImportFileFromMemory(text.bytes, (unsigned)text.size, aiProcess_Triangulate, "obj");
    }
    free(text.bytes);
    return status;
}

sk_status skk_scene_read(const char *path, const char *bytes, size_t size, mesh_scene *scene,
                         sk_error *error)
{
    const struct aiScene *source = NULL;
    if (skk_same_name(skk_extension(path), "obj")) {
        sk_status status = load_obj(bytes, size, &source, error);
        if (status != SK_OK) {
            return status;
        }
    } else {
        /* By its path, because a glTF file names its buffers' files. */
        source = skk_load_with_sources(path, aiProcess_Triangulate, &scene->sources);
    }

    if (source == NULL || source->mRootNode == NULL) {
        aiReleaseImport(source);
        return skk_fail(error, SK_BAD_DATA, "cannot read the mesh: %s", aiGetErrorString());
    }

    sk_status status = flatten(source, skk_same_name(skk_extension(path), "fbx"), scene, error);
    aiReleaseImport(source);
    return status;
}

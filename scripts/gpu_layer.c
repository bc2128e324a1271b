// An OpenCL layer that presents Intel's CPU OpenCL runtime as the GPU of a Meteor Lake, which has no matrix engines.
// OpenVINO's real GPU plugin then builds its own kernels and runs them, slowly, on the CPU. scripts/gpu-python loads it.
//
// GPU_LAYER_CACHE names the folder for built programs, and GPU_LAYER_OPTIONS holds extra build options.
// If GPU_LAYER_TRACE is set, the name of every kernel that is launched goes to the standard error.
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static cl_icd_dispatch runtime, layer;

static const char *setting(const char *name) { return getenv(name) ? getenv(name) : ""; }

// The device

static cl_int get_device_ids(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id *devices,
                             cl_uint *count) {
    (void)type;
    return runtime.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, room, devices, count);
}

static cl_int get_device_info(cl_device_id device, cl_device_info name, size_t room, void *value, size_t *size) {
    const cl_int error = runtime.clGetDeviceInfo(device, name, room, value, size);
    if (error || !value) return error;
    switch (name) {
        case CL_DEVICE_TYPE: *(cl_device_type *)value = CL_DEVICE_TYPE_GPU; break;
        case CL_DEVICE_MAX_COMPUTE_UNITS: *(cl_uint *)value = 128; break;
        case CL_DEVICE_MAX_WORK_GROUP_SIZE: *(size_t *)value = 1024; break;
        case CL_DEVICE_LOCAL_MEM_SIZE: *(cl_ulong *)value = 65536; break;
        case CL_DEVICE_IP_VERSION_INTEL: *(cl_uint *)value = 12 << 22 | 71 << 14 | 4; break;  // 12.71.4
        case CL_DEVICE_ID_INTEL: *(cl_uint *)value = 0x7D55; break;
        case CL_DEVICE_NUM_SLICES_INTEL: *(cl_uint *)value = 2; break;
        case CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: *(cl_uint *)value = 4; break;
        case CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: *(cl_uint *)value = 16; break;
        case CL_DEVICE_NUM_THREADS_PER_EU_INTEL: *(cl_uint *)value = 8; break;
        case CL_DEVICE_FEATURE_CAPABILITIES_INTEL: *(cl_bitfield *)value = CL_DEVICE_FEATURE_FLAG_DP4A_INTEL; break;
    }
    return CL_SUCCESS;
}

// Memory

static clDeviceMemAllocINTEL_fn runtime_allocate;

// A GPU lets a kernel read past its buffer, and the plugin's kernel that quantizes activations does so. Here that would
// crash, so every buffer gets as much room again, which costs nothing until it is touched.
static void *allocate(cl_context context, cl_device_id device, const cl_mem_properties_intel *properties, size_t size,
                      cl_uint alignment, cl_int *error) {
    return runtime_allocate(context, device, properties, 2 * size, alignment, error);
}

static void *get_extension(cl_platform_id platform, const char *name) {
    void *function = runtime.clGetExtensionFunctionAddressForPlatform(platform, name);
    if (!function || strcmp(name, "clDeviceMemAllocINTEL")) return function;
    runtime_allocate = function;
    return allocate;
}

// Running kernels

// This text goes before the source of every program.
static const char PRELUDE[] =
    // A GPU cuts its sub-groups from the flattened work group, but the CPU runtime only from the first dimension. So
    // enqueue_kernel launches every group flat, and passes its true width and height as the global offset.
    "inline size_t group_size(uint axis) {\n"
    "    size_t width = get_global_offset(1), height = get_global_offset(2);\n"
    "    return axis == 0 ? width : axis == 1 ? height : get_local_size(0) / (width * height);\n"
    "}\n"
    "inline size_t place_in_group(uint axis) {\n"
    "    uint flat = get_local_id(0), width = group_size(0), height = group_size(1);\n"
    "    return axis == 0 ? flat % width : axis == 1 ? flat / width % height : flat / (width * height);\n"
    "}\n"
    "#define get_local_size(axis) group_size(axis)\n"
    "#define get_local_id(axis) place_in_group(axis)\n"
    "#define get_global_size(axis) (get_num_groups(axis) * group_size(axis))\n"
    "#define get_global_id(axis) (get_group_id(axis) * group_size(axis) + place_in_group(axis))\n"
    "#define reqd_work_group_size(x, y, z) reqd_work_group_size((x) * (y) * (z), 1, 1)\n"
    // A GPU's instruction ignores the sign, and the plugin's kernel for norms squares negative numbers with it.
    "#define native_powr(x, y) native_powr(fabs(x), y)\n"
    // A GPU's compiler has the fast exponential for vectors of halves too.
    "#define native_exp(x) exp(x)\n"
    // Unrolled loops take five to ten times as long to compile. The unknown attribute absorbs the hint's argument.
    "#define opencl_unroll_hint opencl_unroll_hint(1), ignored_hint\n";

static cl_int enqueue_kernel(cl_command_queue queue, cl_kernel kernel, cl_uint axes, const size_t *offset,
                             const size_t *global, const size_t *local, cl_uint waits, const cl_event *events,
                             cl_event *event) {
    if (offset) return CL_INVALID_GLOBAL_OFFSET;  // the plugin never gives one
    size_t shape[3] = {1, 1, 1}, items[3] = {1, 1, 1};
    for (cl_uint axis = 0; axis < axes; axis++) {
        shape[axis] = local ? local[axis] : 1;
        items[axis] = global[axis] / shape[axis];
    }
    const size_t flat[3] = {shape[0] * shape[1] * shape[2], 1, 1}, true_shape[3] = {0, shape[0], shape[1]};
    items[0] *= flat[0];
    const cl_int error = runtime.clEnqueueNDRangeKernel(queue, kernel, 3, true_shape, items, flat, waits, events, event);
    if (error || getenv("GPU_LAYER_TRACE")) {
        char name[512] = "";
        runtime.clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, sizeof name, name, NULL);
        fprintf(stderr, "Launching %s gave the status %d.\n", name, error);
        runtime.clFinish(queue);  // so that a crash belongs to the last kernel that was named
    }
    return error;
}

// Building programs, and caching them by their source

// The plugin builds a program right after creating it, on the same thread. This is where that build is to be saved.
static _Thread_local char unsaved[PATH_MAX];

static cl_ulong fnv1a(cl_ulong hash, const char *text) {
    for (; *text; text++) hash = (hash ^ (unsigned char)*text) * 0x100000001B3;
    return hash;
}

static cl_program load_program(cl_context context, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    unsigned char *binary = malloc(size);
    rewind(file);
    size = fread(binary, 1, size, file);
    fclose(file);
    cl_device_id device;
    runtime.clGetContextInfo(context, CL_CONTEXT_DEVICES, sizeof device, &device, NULL);
    const unsigned char *binaries[] = {binary};
    cl_program program = runtime.clCreateProgramWithBinary(context, 1, &device, &size, binaries, NULL, NULL);
    free(binary);
    return program;
}

static void save_program(cl_program program, const char *path) {
    size_t size = 0;
    runtime.clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL);
    unsigned char *binary = malloc(size);
    runtime.clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL);
    // Other processes share the cache, so a file gets its name only when it is whole.
    char partial[PATH_MAX + 16];
    snprintf(partial, sizeof partial, "%s.%d", path, gettid());
    FILE *file = fopen(partial, "wb");
    if (file) {
        const int whole = fwrite(binary, 1, size, file) == size;
        if (fclose(file) || !whole || rename(partial, path)) unlink(partial);
    }
    free(binary);
}

static cl_program create_program(cl_context context, cl_uint count, const char **texts, const size_t *lengths,
                                 cl_int *error) {
    char *source;
    size_t size;
    FILE *stream = open_memstream(&source, &size);
    fputs(PRELUDE, stream);
    for (cl_uint i = 0; i < count; i++) fwrite(texts[i], 1, lengths && lengths[i] ? lengths[i] : strlen(texts[i]), stream);
    fclose(stream);

    const cl_ulong key = fnv1a(fnv1a(0xCBF29CE484222325, source), setting("GPU_LAYER_OPTIONS"));
    snprintf(unsaved, sizeof unsaved, "%s/%016lx", setting("GPU_LAYER_CACHE"), key);
    cl_program program = load_program(context, unsaved);
    if (program) {
        unsaved[0] = 0;
        if (error) *error = CL_SUCCESS;
    } else {
        program = runtime.clCreateProgramWithSource(context, 1, (const char *[]){source}, NULL, error);
    }
    free(source);
    return program;
}

// Return the build options without those that size a GPU's register file, which the CPU's compiler refuses.
static char *options_for_the_cpu(const char *options) {
    char *kept, *words = strdup(options ? options : ""), *rest = words;
    size_t size;
    FILE *stream = open_memstream(&kept, &size);
    for (char *word; (word = strsep(&rest, " "));) {
        if (!strcmp(word, "-ze-exp-register-file-size")) strsep(&rest, " ");
        else if (strncmp(word, "-cl-intel-", 10) && strncmp(word, "-ze-", 4)) fprintf(stream, "%s ", word);
    }
    fprintf(stream, "-w %s", setting("GPU_LAYER_OPTIONS"));
    fclose(stream);
    free(words);
    return kept;
}

// The plugin says only that a build has failed, so the layer prints the compiler's log.
static void print_build_log(cl_program program, cl_device_id device) {
    size_t size = 0;
    runtime.clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = calloc(size + 1, 1);
    runtime.clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    fprintf(stderr, "%.4000s\n", log);
    free(log);
}

static cl_int build_program(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                            void (*notify)(cl_program, void *), void *data) {
    char *kept = options_for_the_cpu(options);
    const cl_int error = runtime.clBuildProgram(program, count, devices, kept, notify, data);
    if (!error && unsaved[0]) save_program(program, unsaved);
    // With -cmc the plugin probes for a compiler of another language, which must fail here.
    if (error && count && !strstr(kept, "-cmc")) print_build_log(program, devices[0]);
    unsaved[0] = 0;
    free(kept);
    return error;
}

// The lifetime of programs
//
// The plugin asks a kernel for its program after it has released that program, which only a GPU's driver allows. So
// each reference to a kernel also holds a reference to its program.

static cl_program program_of(cl_kernel kernel) {
    cl_program program = NULL;
    runtime.clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof program, &program, NULL);
    return program;
}

static cl_kernel holding_its_program(cl_kernel kernel) {
    if (kernel) runtime.clRetainProgram(program_of(kernel));
    return kernel;
}

static cl_kernel create_kernel(cl_program program, const char *name, cl_int *error) {
    return holding_its_program(runtime.clCreateKernel(program, name, error));
}

static cl_kernel clone_kernel(cl_kernel kernel, cl_int *error) {
    return holding_its_program(runtime.clCloneKernel(kernel, error));
}

static cl_int create_kernels(cl_program program, cl_uint room, cl_kernel *kernels, cl_uint *count) {
    cl_uint created = 0;
    const cl_int error = runtime.clCreateKernelsInProgram(program, room, kernels, &created);
    for (cl_uint i = 0; kernels && !error && i < created; i++) holding_its_program(kernels[i]);
    if (count) *count = created;
    return error;
}

static cl_int retain_kernel(cl_kernel kernel) { return runtime.clRetainKernel(holding_its_program(kernel)); }

static cl_int release_kernel(cl_kernel kernel) {
    cl_program program = program_of(kernel);
    const cl_int error = runtime.clReleaseKernel(kernel);
    runtime.clReleaseProgram(program);
    return error;
}

// The entry points that the OpenCL loader calls

cl_int clGetLayerInfo(cl_layer_info name, size_t room, void *value, size_t *size) {
    if (name != CL_LAYER_API_VERSION || (value && room < sizeof(cl_layer_api_version))) return CL_INVALID_VALUE;
    if (value) *(cl_layer_api_version *)value = CL_LAYER_API_VERSION_100;
    if (size) *size = sizeof(cl_layer_api_version);
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch *below, cl_uint *our_entries, const cl_icd_dispatch **ours) {
    *our_entries = entries < sizeof layer / sizeof(void *) ? entries : sizeof layer / sizeof(void *);
    memcpy(&runtime, below, *our_entries * sizeof(void *));
    layer = runtime;
    layer.clGetDeviceIDs = get_device_ids;
    layer.clGetDeviceInfo = get_device_info;
    layer.clGetExtensionFunctionAddressForPlatform = get_extension;
    layer.clCreateProgramWithSource = create_program;
    layer.clBuildProgram = build_program;
    layer.clCreateKernel = create_kernel;
    layer.clCloneKernel = clone_kernel;
    layer.clCreateKernelsInProgram = create_kernels;
    layer.clRetainKernel = retain_kernel;
    layer.clReleaseKernel = release_kernel;
    layer.clEnqueueNDRangeKernel = enqueue_kernel;
    *ours = &layer;
    return CL_SUCCESS;
}

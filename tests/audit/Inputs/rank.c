// One device of a grid, which does each collective with MPI's own. Derived
// datatypes cut and join the tensors, so no offset is computed here.
//
// usage: mpiexec -n DEVICES rank CASES SIZE...
// CollectivesTest.cpp writes CASES. For each, a line of CASES.RANK gets this
// device's result, or "none".

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { maxAxes = 3, tensorRank = 3, maxElements = 1 << 16 };

static FILE *cases;
static int numAxes, grid[maxAxes], self[maxAxes];
static int input[maxElements], output[maxElements], spare[maxElements];

static int readInt(void) {
  int value = 0;
  if (fscanf(cases, "%d", &value) != 1)
    MPI_Abort(MPI_COMM_WORLD, 1);
  return value;
}

static int volume(const int *shape) { return shape[0] * shape[1] * shape[2]; }

/// MPI_Wait spins, and there may be more ranks than cores.
static void finish(MPI_Request *request) {
  for (int isDone = 0; MPI_Test(request, &isDone, MPI_STATUS_IGNORE), !isDone;)
    usleep(200);
}

/// `width` positions from `start` on, in dimension `d` of `shape`.
static MPI_Datatype slab(const int *shape, int d, int start, int width) {
  int sizes[tensorRank], starts[tensorRank] = {0};
  memcpy(sizes, shape, sizeof sizes);
  sizes[d] = width;
  starts[d] = start;
  MPI_Datatype type;
  MPI_Type_create_subarray(tensorRank, shape, sizes, starts, MPI_ORDER_C,
                           MPI_INT, &type);
  MPI_Type_commit(&type);
  return type;
}

/// One of `count` slabs, such that the next item is the next slab.
static MPI_Datatype piece(const int *shape, int d, int count) {
  MPI_Aint extent = sizeof(int) * (shape[d] / count);
  for (int inner = d + 1; inner < tensorRank; ++inner)
    extent *= shape[inner];
  MPI_Datatype type;
  MPI_Type_create_resized(slab(shape, d, 0, shape[d] / count), 0, extent,
                          &type);
  MPI_Type_commit(&type);
  return type;
}

/// Reads a list of axes and a root's coordinates on them.
static MPI_Comm readGroup(int *root) {
  static MPI_Comm known[1 << 2 * maxAxes];
  static int isKnown[1 << 2 * maxAxes];
  int name = 0, key = 0, others[maxAxes], color = 0;
  memcpy(others, self, sizeof others);
  for (int left = readInt(); left > 0; --left) {
    int axis = readInt();
    *root = *root * grid[axis] + readInt();
    key = key * grid[axis] + self[axis];
    name = name * 4 + axis + 1;
    others[axis] = 0;
  }
  for (int axis = 0; axis < numAxes; ++axis)
    color = color * grid[axis] + others[axis];
  if (!isKnown[name]++)
    MPI_Comm_split(MPI_COMM_WORLD, color, key, &known[name]);
  return known[name];
}

static void exchange(MPI_Comm comm, MPI_Datatype sent, int to,
                     MPI_Datatype received, int from) {
  MPI_Request requests[2];
  MPI_Irecv(output, 1, received, from, 0, comm, &requests[0]);
  MPI_Isend(input, 1, sent, to, 0, comm, &requests[1]);
  finish(&requests[0]);
  finish(&requests[1]);
}

/// Returns how many elements the result has, or -1 if this device gets none.
static int runCase(const char *op, const MPI_Comm *carts, int world,
                   int numDevices) {
  const MPI_Op combiners[] = {MPI_SUM,  MPI_MAX, MPI_MIN, MPI_PROD,
                              MPI_BAND, MPI_BOR, MPI_BXOR};
  int root = 0, size, rank, in[tensorRank], out[tensorRank];
  MPI_Comm group = readGroup(&root);
  MPI_Comm_size(group, &size);
  MPI_Comm_rank(group, &rank);
  int cut = readInt(), joined = readInt(), x = readInt(), y = readInt();
  for (int d = 0; d < tensorRank; ++d)
    in[d] = readInt(), out[d] = readInt();
  int count = volume(in), isRoot = rank == root;
  for (int i = 0; i < numDevices * count; ++i)
    (i / count == world ? input : spare)[i % count] = readInt();
  memcpy(output, input, sizeof(int) * count);

#define IS(name) (strcmp(op, name) == 0)
  MPI_Request request = MPI_REQUEST_NULL;
  if (IS("all_slice") || IS("reduce_scatter"))
    MPI_Sendrecv(input, size, piece(in, cut, size), 0, 0, spare, count, MPI_INT,
                 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
  if (IS("all_slice"))
    memcpy(output, spare + rank * volume(out), sizeof(int) * volume(out));
  if (IS("reduce_scatter"))
    MPI_Ireduce_scatter_block(spare, output, volume(out), MPI_INT, combiners[x],
                              group, &request);
  if (IS("all_reduce"))
    MPI_Iallreduce(input, output, count, MPI_INT, combiners[x], group,
                   &request);
  if (IS("reduce"))
    MPI_Ireduce(input, output, count, MPI_INT, combiners[x], root, group,
                &request);
  if (IS("broadcast"))
    MPI_Ibcast(output, count, MPI_INT, root, group, &request);
  if (IS("all_gather"))
    MPI_Iallgather(input, count, MPI_INT, output, 1, piece(out, joined, size),
                   group, &request);
  if (IS("gather"))
    MPI_Igather(input, count, MPI_INT, output, 1, piece(out, joined, size),
                root, group, &request);
  if (IS("scatter"))
    MPI_Iscatter(input, 1, piece(in, cut, size), output, volume(out), MPI_INT,
                 root, group, &request);
  if (IS("all_to_all"))
    MPI_Ialltoall(input, 1, piece(in, cut, size), output, 1,
                  piece(out, joined, size), group, &request);
  finish(&request);

  if (IS("shift")) {
    // `cut` is the axis, `x` the offset, and `y` says whether it rotates.
    int from, to;
    MPI_Cart_shift(carts[y], cut, x, &from, &to);
    exchange(carts[y], slab(in, 0, 0, in[0]), to, slab(in, 0, 0, in[0]), from);
    return from == MPI_PROC_NULL ? -1 : count;
  }
  if (IS("update_halo")) {
    // `x` and `y` are the low and the high halo of dimension `cut`.
    int before = rank > 0 ? rank - 1 : MPI_PROC_NULL,
        after = rank + 1 < size ? rank + 1 : MPI_PROC_NULL;
    if (x > 0)
      exchange(group, slab(in, cut, in[cut] - y - x, x), after,
               slab(in, cut, 0, x), before);
    if (y > 0)
      exchange(group, slab(in, cut, x, y), before,
               slab(in, cut, in[cut] - y, y), after);
  }
  return (IS("gather") || IS("reduce")) && !isRoot ? -1 : volume(out);
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  int world, numDevices;
  MPI_Comm_rank(MPI_COMM_WORLD, &world);
  MPI_Comm_size(MPI_COMM_WORLD, &numDevices);
  for (; numAxes + 2 < argc; ++numAxes)
    grid[numAxes] = atoi(argv[numAxes + 2]);
  MPI_Comm carts[2];
  for (int wraps = 0; wraps < 2; ++wraps)
    MPI_Cart_create(MPI_COMM_WORLD, numAxes, grid, (int[]){wraps, wraps, wraps},
                    0, &carts[wraps]);
  MPI_Cart_coords(carts[0], world, numAxes, self);

  char path[4096], op[32];
  snprintf(path, sizeof path, "%s.%d", argv[1], world);
  FILE *results = fopen(path, "w");
  cases = fopen(argv[1], "r");
  if (!cases || !results)
    MPI_Abort(MPI_COMM_WORLD, 1);
  while (fscanf(cases, "%31s", op) == 1) {
    int count = runCase(op, carts, world, numDevices);
    for (int i = 0; i < count; ++i)
      fprintf(results, i == 0 ? "%d" : " %d", output[i]);
    fputs(count < 0 ? "none\n" : "\n", results);
  }
  fclose(results);
  return MPI_Finalize();
}

apiVersion: podfit/v1
kind: Case
about: A workload that only the head has can be scaled.
args: [diff, -f, ../everyday/_types.yaml, --base, _pool.yaml, --head, _three.yaml, --scale, web=5]
expect: {base: {pods: 0}, head: {pods: 5}}

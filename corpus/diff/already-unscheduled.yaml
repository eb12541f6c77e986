apiVersion: podfit/v1
kind: Case
about: A pod that was stuck before does not fail the build.
args: [diff, -f, ../everyday/_types.yaml, --base, _three.yaml, --head, _four.yaml]
expect: {head: {unscheduled: 1}, newlyUnscheduled: []}
---
apiVersion: v1
kind: Pod
metadata: {name: stuck}
spec:
  containers: [{name: main, resources: {requests: {cpu: 64}}}]

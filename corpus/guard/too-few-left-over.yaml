apiVersion: podfit/v1
kind: Case
about: Fewer pods left over than expected is as suspect as more.
args: [lint, --fixture, --expect-unscheduled, "1", --literal, -f, _types.yaml]
status: 1
expect: {findings: [{code: PodsLeftOver}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
---
apiVersion: v1
kind: Pod
metadata: {name: a, uid: uid-1}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b, uid: uid-2}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c, uid: uid-3}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
